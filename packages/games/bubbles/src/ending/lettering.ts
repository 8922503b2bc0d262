/** “You Win!”, in the title's stroke. */
export const WON: string =
  // Y
  'M8 8v10a14 14 0 0 0 28 0V8M22 32v22' +
  // o
  'M56 26a14 14 0 1 0 .1 0' +
  // u
  'M84 26v15a13 13 0 0 0 26 0V26' +
  // W
  'M138 8v35a11 11 0 0 0 22 0V24v19a11 11 0 0 0 22 0V8' +
  // i
  'M198 28v26M198 12v.1' +
  // n
  'M214 54V39a13 13 0 0 1 26 0v15' +
  // !
  'M257 8v30M257 54v.1';
