const STEPS = 50;
/** A weak Normal(0, 1 / RIDGE) prior, which keeps the slope finite when every margin is 0. */
const RIDGE = 0.01;

export function logistic(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}

/**
 * The slope that turns a margin into log odds: Platt scaling (Platt 1999) with his softened targets, by Newton's
 * method. It has no intercept, so a probability is above a half exactly where the SVM says yes. The margins must be of
 * answers that the model was not trained on.
 */
export function fitSlope(margins: readonly number[], labels: readonly number[]): number {
  const positives = labels.filter(Boolean).length;
  const targets = [1 / (labels.length - positives + 2), (positives + 1) / (positives + 2)];
  let slope = 0;
  for (let step = 0; step < STEPS; step++) {
    let gradient = RIDGE * slope;
    let curvature = RIDGE;
    for (let at = 0; at < margins.length; at++) {
      const probability = logistic(slope * margins[at]);
      gradient += (probability - targets[labels[at]]) * margins[at];
      curvature += probability * (1 - probability) * margins[at] ** 2;
    }
    slope -= gradient / curvature;
    if (Math.abs(gradient / curvature) < 1e-6) break;
  }
  // A model that does worse than chance is unsure of everything, never reversed.
  return Math.max(slope, RIDGE);
}
