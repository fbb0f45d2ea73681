// The generative model, written apart from the sampler and with other random numbers, as an oracle for it.
import { range } from 'd3-array';
import { randomNormal } from 'd3-random';
import { CholeskyDecomposition, inverse, Matrix } from 'ml-matrix';

export function normals(random, length, deviation = 1) {
  return Float64Array.from({ length }, randomNormal.source(random)(0, deviation));
}

/** Draws P, M and f for every student and question. */
export function simulate(parameters, random) {
  const { k, dimension, rightAnswers, signatures, precision, studentTendency, questionConfusion } = parameters;
  const normal = randomNormal.source(random)();
  const covariance = inverse(Matrix.from1DArray(dimension, dimension, precision));
  const lower = new CholeskyDecomposition(Matrix.add(covariance, covariance.transpose()).div(2)).lowerTriangularMatrix;
  const students = studentTendency.length / k;
  const questions = questionConfusion.length / k;
  const count = students * questions;
  const student = Int32Array.from(range(count), (row) => row % students);
  const question = Int32Array.from(range(count), (row) => Math.floor(row / students));
  const patterns = new Int32Array(count);
  const values = new Float32Array(count * dimension);
  for (let row = 0; row < count; row++) {
    const shown = range(k).filter(
      (m) => studentTendency[student[row] * k + m] + questionConfusion[question[row] * k + m] + normal() > 0,
    );
    for (const m of shown) patterns[row] += 2 ** m;
    const noise = range(dimension).map(() => normal());
    for (let axis = 0; axis < dimension; axis++) {
      let value = rightAnswers[question[row] * dimension + axis];
      for (const m of shown) value += signatures[m * dimension + axis];
      for (let other = 0; other <= axis; other++) value += lower.get(axis, other) * noise[other];
      values[row * dimension + axis] = value;
    }
  }
  const observations = {
    vectors: { count, dimension, values },
    studentIds: range(students).map(String),
    questionIds: range(questions).map(String),
    student,
    question,
    labels: Int8Array.from(patterns, (pattern) => Number(pattern !== 0)),
  };
  return { observations, patterns };
}

/** A class with clear misconceptions: the noise is 0.5 along every axis. */
export function plantedClass({ students, questions, k, dimension = 8 }, random) {
  const truth = {
    k,
    dimension,
    rightAnswers: normals(random, questions * dimension),
    signatures: normals(random, k * dimension),
    precision: Float64Array.from(Matrix.eye(dimension, dimension, 4).to1DArray()),
    studentTendency: normals(random, students * k),
    questionConfusion: normals(random, questions * k).map((confusion) => confusion - 1 - k / 6),
  };
  return { truth, ...simulate(truth, random) };
}
