export function sigmoid(x: number): number {
  return 1 / (1 + Math.exp(-x));
}

/** The log odds at x are `intercept + slope * x`. */
export interface Line {
  intercept: number;
  slope: number;
}

const STEPS = 25;
const LARGEST_STEP = 2;

/**
 * Logistic regression on one variable (Platt scaling), at the mode of its posterior under independent normal priors.
 * Outcomes lie between 0 and 1.
 */
export function fitLogistic(xs: ArrayLike<number>, outcomes: ArrayLike<number>, prior: Line, spread: Line): Line {
  let { intercept, slope } = prior;
  for (let step = 0; step < STEPS; step++) {
    let [h00, h01, h11] = [spread.intercept ** -2, 0, spread.slope ** -2];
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
    const determinant = h00 * h11 - h01 * h01;
    const [d0, d1] = [(h11 * g0 - h01 * g1) / determinant, (h00 * g1 - h01 * g0) / determinant];
    const length = Math.hypot(d0, d1);
    // Newton's method overshoots where the prior is far from the data.
    const damping = Math.min(1, LARGEST_STEP / length);
    intercept += damping * d0;
    slope += damping * d1;
    if (length < 1e-6) break;
  }
  return { intercept, slope };
}
