// Asks the type checker which keys of words the code can name.

import ts from 'typescript';

const membersOf = (type) => (type.isUnion() ? type.types : [type]);
const literalsOf = (type) => membersOf(type).flatMap((member) => (member.isStringLiteral() ? member.value : []));

function isCast(node) {
  const target = ts.isParenthesizedExpression(node) && ts.getJSDocType(node);
  return Boolean(target) && !ts.isConstTypeReference(target);
}

/** The keys that no expression can be, and the places where an `any` or a cast gets round the checker. */
export function checkKeys(program, keys) {
  const checker = program.getTypeChecker();
  const known = new Set(keys);
  const unused = new Set(keys);
  const unchecked = [];
  // Not only the whole of `Key`: a comparison can narrow it by a few, and it still names none of them.
  const isKeyType = (type) =>
    type.isUnion() && literalsOf(type).filter((text) => known.has(text)).length > keys.length / 2;
  const elementOf = (type) => (checker.isArrayType(type) ? checker.getTypeArguments(type)[0] : type);

  function report(node) {
    const file = node.getSourceFile();
    unchecked.push(`${file.fileName}:${file.getLineAndCharacterOfPosition(node.getStart()).line + 1}`);
  }

  function inspect(node) {
    if (isCast(node)) {
      const target = literalsOf(elementOf(checker.getTypeAtLocation(node)));
      if (target.length > 0 && target.every((text) => known.has(text))) return report(node);
    }
    const expected = ts.isExpression(node) && checker.getContextualType(node);
    if (expected && isKeyType(elementOf(expected))) {
      const type = elementOf(checker.getTypeAtLocation(node));
      if (type.flags & ts.TypeFlags.Any) return report(node);
      if (!isKeyType(type)) for (const key of literalsOf(type)) unused.delete(key);
    }
    ts.forEachChild(node, inspect);
  }

  for (const name of program.getRootFileNames()) {
    if (name.endsWith('.js')) inspect(program.getSourceFile(name));
  }
  return { unused: [...unused], unchecked };
}
