// Formats the declarations in the output of `deno doc --json` as TypeScript, without their comments.

import { stripVTControlCharacters } from "node:util";

/** A node of that output. Which fields it has depends on its kind. */
export type DocNode = { readonly [field: string]: DocNode } & readonly DocNode[] & string;

function list(
  nodes: DocNode | undefined,
  format: (node: DocNode) => string,
  separator = ", ",
): string {
  return (nodes ?? []).map(format).join(separator);
}

function when(condition: unknown, text: string): string {
  return condition ? text : "";
}

function angled(text: string): string {
  return when(text, `<${text}>`);
}

function annotation(node: DocNode | undefined): string {
  return node ? `: ${type(node)}` : "";
}

function type({ kind, value, repr }: DocNode): string {
  const forms: Record<string, () => string> = {
    keyword: () => repr!,
    this: () => "this",
    // The text of a template literal comes with colour codes.
    literal: () => value!.kind === "string" ? `"${repr}"` : stripVTControlCharacters(repr!),
    typeRef: () => value!.typeName! + angled(list(value!.typeParams, type)),
    union: () => list(value, type, " | "),
    intersection: () => list(value, type, " & "),
    array: () => `${type(value!)}[]`,
    tuple: () => `[${list(value, type)}]`,
    parenthesized: () => `(${type(value!)})`,
    typeOperator: () => `${value!.operator} ${type(value!.tsType!)}`,
    indexedAccess: () => `${type(value!.objType!)}[${type(value!.indexType!)}]`,
    fnOrConstructor: () => `(${list(value!.params, parameter)}) => ${type(value!.tsType!)}`,
    typeLiteral: () => `{ ${members(value!).join("; ")} }`,
  };
  const format = forms[kind!];
  if (format) return format();
  throw new Error(`Cannot format a type of kind ${kind}`);
}

function parameter(node: DocNode): string {
  if (node.kind === "assign") {
    return parameter({ ...node.left as object, optional: true } as unknown as DocNode);
  }
  const name = node.kind === "rest" ? `...${node.arg!.name}` : node.name ?? "options";
  return `${when(node.readonly, "readonly ")}${name}${when(node.optional, "?")}${
    annotation(node.tsType)
  }`;
}

function typeParameters({ typeParams }: DocNode): string {
  return angled(
    list(
      typeParams,
      (node) =>
        node.name! + (node.constraint ? ` extends ${type(node.constraint)}` : "") +
        (node.default ? ` = ${type(node.default)}` : ""),
    ),
  );
}

function signature(node: DocNode): string {
  return `${typeParameters(node)}(${list(node.params, parameter)})${
    annotation(node.returnType ?? node.tsType)
  }`;
}

function members(def: DocNode): string[] {
  const format = (nodes: DocNode | undefined, rest: (node: DocNode) => string): string[] =>
    (nodes ?? []).filter((node) => !node.name?.startsWith("#")).map((node) =>
      when(node.accessibility, `${node.accessibility} `) + when(node.isStatic, "static ") +
      when(node.readonly, "readonly ") + when(node.kind === "getter", "get ") +
      (node.name ?? "") + when(node.optional, "?") + rest(node)
    );
  return [
    ...format(def.constructors, signature),
    ...format(def.callSignatures, signature),
    ...format(
      def.indexSignatures,
      (node) => `[${list(node.params, parameter)}]${annotation(node.tsType)}`,
    ),
    ...format(def.properties, (node) => annotation(node.tsType)),
    ...format(def.methods, (node) => signature(node.functionDef ?? node)),
  ];
}

/** One declaration, with a line for each member. */
export function declaration(name: string, { kind, def }: DocNode): string {
  const head = name + typeParameters(def!);
  if (kind === "function") return `function ${name}${signature(def!)}`;
  if (kind === "variable") return `const ${name}${annotation(def!.tsType)}`;
  if (kind === "typeAlias") return `type ${head} = ${type(def!.tsType!)}`;
  const parents = kind === "class" ? def!.extends : list(def!.extends, type);
  const lines = members(def!).map((member) => `\n  ${member}`);
  return `${when(def!.isAbstract, "abstract ")}${kind} ${head}${
    when(parents, ` extends ${parents}`)
  }${lines.join("")}`;
}
