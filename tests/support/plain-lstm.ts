const sigmoid = (x) => 1 / (1 + Math.exp(-x));

function affine(inputs, kernel, bias) {
  return bias.map((start, column) =>
    inputs.reduce((sum, x, row) => sum + x * kernel[row * bias.length + column], start),
  );
}

function layer(sequence, kernel, bias) {
  const units = bias.length / 4;
  let [output, cell] = [Array(units).fill(0), Array(units).fill(0)];
  return sequence.map((input) => {
    const z = affine([...input, ...output], kernel, bias);
    cell = cell.map((last, u) => sigmoid(z[units + u]) * last + sigmoid(z[u]) * Math.tanh(z[2 * units + u]));
    output = cell.map((value, u) => sigmoid(z[3 * units + u]) * Math.tanh(value));
    return output;
  });
}

/** The textbook LSTM, one layer after the other: the second layer's output after each character. */
export function plainStates({ alphabet, weights }, text) {
  const width = weights.symbols.length / alphabet.length;
  const inputs = [...text].map((character) => {
    const symbol = alphabet.indexOf(character);
    return weights.symbols.slice(symbol * width, (symbol + 1) * width);
  });
  return layer(layer(inputs, weights.firstKernel, weights.firstBias), weights.secondKernel, weights.secondBias);
}

export const meanOf = (states) =>
  states[0].map((_, u) => states.reduce((sum, state) => sum + state[u], 0) / states.length);

/** How surprised the model is by each next character of a text, on average. */
export function bitsPerCharacter(model, text) {
  const bits = plainStates(model, text.slice(0, -1)).map((state, at) => {
    const odds = affine(state, model.weights.nextKernel, model.weights.nextBias).map(Math.exp);
    return [-Math.log2(odds[model.alphabet.indexOf(text[at + 1])] / odds.reduce((a, b) => a + b))];
  });
  return meanOf(bits)[0];
}
