import { mean, range, variance } from 'd3-array';
import { describe, expect, it } from 'vitest';
import { Draws } from '../../../../src/core/math/draws';
import { logNormalCdf, normalCdf, normalQuantile, positiveNormal } from '../../../../src/core/math/normal';
import { decay, toNormalQuantiles, toProbitLogOdds } from '../../../../src/core/math/tables';

const worst = (found, wanted) => Math.max(...found.map((value, i) => Math.abs(value - wanted[i])));

describe('the normal distribution', () => {
  it("gives SciPy's values", () => {
    expect(normalCdf(1.96)).toBeCloseTo(0.9750021048517795, 12);
    expect(normalQuantile(0.001)).toBeCloseTo(-3.090232306167813, 12);
    expect(logNormalCdf(-10)).toBeCloseTo(-53.23128515051248, 9);
    expect(logNormalCdf(-40)).toBeCloseTo(-804.6084420137538, 7);
  });

  it.each([2, 0, -3, -25, -50])('truncates a normal with mean %d to positive values with the right mean', (centre) => {
    const drawn = range(20_000).map((i) => positiveNormal(centre, (i + 0.5) / 20_000));
    const expected = centre + Math.exp(-(centre ** 2) / 2 - logNormalCdf(centre)) / Math.sqrt(2 * Math.PI);
    expect(Math.min(...drawn)).toBeGreaterThan(0);
    expect(mean(drawn) / expected).toBeCloseTo(1, 2);
  });
});

describe('tables', () => {
  it('stay within their stated errors, ends included', () => {
    const shares = [1e-12, ...range(1, 30_011).map((i) => i / 30_011), 1 - 1e-12];
    const quantiles = Float64Array.from(shares);
    toNormalQuantiles(quantiles, quantiles.length);
    expect(worst(quantiles, shares.map(normalQuantile))).toBeLessThan(0.003);

    const probits = [...range(-45, 45, 0.0137), -6, 6];
    const logOdds = Float64Array.from(probits);
    toProbitLogOdds(logOdds);
    expect(
      worst(
        logOdds,
        probits.map((x) => logNormalCdf(x) - logNormalCdf(-x)),
      ),
    ).toBeLessThan(1e-5);

    expect(Math.max(...range(0, 31, 0.0137).map((x) => Math.abs(decay(x) * Math.exp(x) - 1)))).toBeLessThan(2e-4);
    expect([decay(32), decay(Infinity)]).toEqual([0, 0]);
  });
});

describe('Draws', () => {
  it('gives standard normals, uncorrelated with their neighbours', () => {
    const drawn = new Draws(1).normals(100_000);
    expect(Math.abs(mean(drawn))).toBeLessThan(0.01);
    expect(Math.abs(variance(drawn) - 1)).toBeLessThan(0.015);
    expect(Math.abs(mean(drawn.subarray(1), (value, i) => value * drawn[i]))).toBeLessThan(0.01);
  });
});
