/** Differs from build to build, so that a stored result of an older method is never reused. */
declare const BUILD_ID: string;
