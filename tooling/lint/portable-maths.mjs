// A lint rule for core: a replay must give the same numbers in every JavaScript engine.

/** The parts of Math whose results the language fixes to the last bit. */
const EXACT = new Set([
  'PI',
  'SQRT2',
  'SQRT1_2',
  'abs',
  'ceil',
  'floor',
  'fround',
  'imul',
  'max',
  'min',
  'round',
  'sign',
  'sqrt',
  'trunc',
]);

/** @typedef {{ name?: string, operator?: string, object?: Node, property?: Node }} Node */

export default {
  meta: { name: 'portable' },
  rules: {
    maths: {
      /** @param {{ report(problem: { node: Node, message: string }): void }} context */
      create(context) {
        /** @type {(node: Node, what: string) => void} */
        const refuse = (node, what) =>
          context.report({
            node,
            message: `${what} can differ between runs or engines. Use core's own maths.`,
          });
        /** @type {(node: Node) => void} */
        const checkOperator = (node) => {
          if (node.operator?.startsWith('**')) refuse(node, '**');
        };
        return {
          BinaryExpression: checkOperator,
          AssignmentExpression: checkOperator,
          /** @param {Node} node */
          MemberExpression(node) {
            const name = node.property?.name ?? '';
            if (node.object?.name === 'Math' && !EXACT.has(name)) refuse(node, `Math.${name}`);
          },
          /** @param {Node} node */
          Identifier(node) {
            if (node.name === 'Date') refuse(node, 'Date');
          },
        };
      },
    },
  },
};
