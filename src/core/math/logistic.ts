export function sigmoid(x: number): number {
  return 1 / (1 + Math.exp(-x));
}

/** The log odds at x are `intercept + slope * x`. */
export interface Line {
  intercept: number;
  slope: number;
}

export interface LogisticFit extends Line {
  /** The log odds averaged over the doubt about the line, which draws them toward even (MacKay 1992). */
  logOdds(x: number): number;
}

const STEPS = 25;
const LARGEST_STEP = 2;

/**
 * Bayesian logistic regression on one variable (Platt scaling) by Laplace's approximation, with independent normal
 * priors. Outcomes lie between 0 and 1.
 */
export function fitLogistic(
  xs: ArrayLike<number>,
  outcomes: ArrayLike<number>,
  prior: Line,
  spread: Line,
): LogisticFit {
  let { intercept, slope } = prior;
  let [h00, h01, h11, determinant] = [0, 0, 0, 0];
  for (let step = 0; step < STEPS; step++) {
    [h00, h01, h11] = [spread.intercept ** -2, 0, spread.slope ** -2];
    let [g0, g1] = [h00 * (prior.intercept - intercept), h11 * (prior.slope - slope)];
    for (let i = 0; i < xs.length; i++) {
      const x = xs[i];
      const p = sigmoid(intercept + slope * x);
      g0 += outcomes[i] - p;
      g1 += (outcomes[i] - p) * x;
      h00 += p * (1 - p);
      h01 += p * (1 - p) * x;
      h11 += p * (1 - p) * x * x;
    }
    determinant = h00 * h11 - h01 * h01;
    const [d0, d1] = [(h11 * g0 - h01 * g1) / determinant, (h00 * g1 - h01 * g0) / determinant];
    const length = Math.hypot(d0, d1);
    // Newton's method overshoots where the prior is far from the data.
    const damping = Math.min(1, LARGEST_STEP / length);
    intercept += damping * d0;
    slope += damping * d1;
    if (length < 1e-4) break;
  }
  const variance = (x: number): number => (h11 - 2 * h01 * x + h00 * x * x) / determinant;
  return { intercept, slope, logOdds: (x) => (intercept + slope * x) / Math.sqrt(1 + (Math.PI * variance(x)) / 8) };
}
