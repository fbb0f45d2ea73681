/** A sort of thing that a teacher decides. Its name is stored, and its values must be plain JSON. */
export interface DecisionKind<Value> {
  name: string;
  /** Whether it holds for one assessment or for the whole class. */
  scope: 'assessment' | 'class';
  /** Never set: it only carries the type of the values. */
  valueType?: Value;
}

/** The decisions that bear on one assessment: values by kind name, then by key. */
export type Decisions = ReadonlyMap<string, ReadonlyMap<string, unknown>>;

/** One decision made or, with an undefined value, withdrawn. */
export interface Change {
  kind: DecisionKind<unknown>;
  key: string;
  value: unknown;
}

const NONE: ReadonlyMap<string, never> = new Map<string, never>();

export function decided<Value>(decisions: Decisions, kind: DecisionKind<Value>): ReadonlyMap<string, Value> {
  return (decisions.get(kind.name) ?? NONE) as ReadonlyMap<string, Value>;
}

export function set<Value>(kind: DecisionKind<Value>, key: string, value: NoInfer<Value>): Change {
  return { kind, key, value };
}

export function unset(kind: DecisionKind<unknown>, key: string): Change {
  return { kind, key, value: undefined };
}
