/** A screen is described with `h`, and `render` changes only what differs, so scroll, focus and typed text survive. */

/**
 * @typedef {object} KnownProps
 * @property {string | number} [key] An element is kept for as long as its key is drawn.
 * @property {boolean} [glide] The element slides to its new place when it has moved.
 * @property {string | unknown[]} [class]
 * @property {Record<string, string | number | undefined>} [style]
 * @property {Record<string, (event: any) => void>} [on]
 * @property {(element: any) => void} [after] This is called after each drawing.
 *
 * @typedef {KnownProps & Record<string, unknown>} Props
 * @typedef {{tag: string, props: Props, children: (Drawing | string)[]}} Drawing
 * @typedef {Drawing | string | number | false | null | undefined | Children} Child
 * @typedef {Array<Child>} Children
 * @typedef {HTMLElement | SVGElement} Drawn
 */

const SVG = "http://www.w3.org/2000/svg";
const NOT_ATTRIBUTES = new Set(["key", "glide", "class", "style", "on", "after"]);
export const MOVE = { duration: 280, easing: "cubic-bezier(0.2, 0.8, 0.2, 1)" };

/** @type {WeakMap<Node, Drawing>} */
const drawings = new WeakMap();
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export function calm() {
  return reducedMotion.matches;
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} tag
 * @param {Props | null} [props]
 * @param {Children} children
 * @returns {Drawing}
 */
export function h(tag, props, ...children) {
  return { tag, props: props ?? {}, children: flatten(children) };
}

/**
 * @param {Element} parent
 * @param {Child} children
 */
export function render(parent, children) {
  const gliders = calm() ? [] : [...parent.querySelectorAll("[data-glide]")];
  const before = gliders.map(placeOf);
  /** @type {(() => void)[]} */
  const afterwards = [];
  patchChildren(parent, flatten(children), afterwards);
  for (const call of afterwards) call();
  gliders.map(placeOf).forEach((now, index) => {
    const [x, y] = [before[index].x - now.x, before[index].y - now.y];
    if ((x || y) && gliders[index].isConnected) gliders[index].animate({ translate: [`${x}px ${y}px`, "0 0"] }, MOVE);
  });
}

/**
 * Offsets ignore scrolling and transforms, so a glide that is under way does not disturb the next.
 * @param {Element} element
 */
function placeOf(element) {
  return element instanceof HTMLElement ? { x: element.offsetLeft, y: element.offsetTop } : { x: 0, y: 0 };
}

/**
 * @param {Child} child
 * @returns {(Drawing | string)[]}
 */
function flatten(child) {
  if (Array.isArray(child)) return child.flatMap(flatten);
  if (typeof child === "number") return [String(child)];
  return child ? [child] : [];
}

/**
 * An element with no key is known by its tag and first class, so that a new neighbour does not take its place.
 * @param {Drawing | string | undefined} drawing
 */
function identity(drawing) {
  if (typeof drawing !== "object") return "";
  return `${drawing.tag} ${drawing.props.key ?? `.${classesOf(drawing.props).split(" ")[0]}`}`;
}

/** @param {Props} props */
function classesOf(props) {
  return [props.class].flat().filter(Boolean).join(" ");
}

/**
 * @param {Element} parent
 * @param {(Drawing | string)[]} children
 * @param {(() => void)[]} afterwards
 */
function patchChildren(parent, children, afterwards) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const node of parent.childNodes) {
    if (!(node instanceof Text || drawings.has(node))) continue;
    const name = identity(drawings.get(node));
    spare.set(name, [...(spare.get(name) ?? []), node]);
  }
  const nodes = children.map((child) => spare.get(identity(child))?.shift() ?? create(parent, child));
  // What has gone is removed first, since moving an element that stays would take its focus away.
  for (const node of [...spare.values()].flat()) node.remove();
  let next = parent.firstChild;
  children.forEach((child, index) => {
    const node = nodes[index];
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
    if (typeof child !== "string") patch(/** @type {Drawn} */ (node), child, afterwards);
    else if (node.nodeValue !== child) node.nodeValue = child;
  });
}

/**
 * @param {Element} parent
 * @param {Drawing | string} child
 */
function create(parent, child) {
  if (typeof child === "string") return new Text(child);
  const inPicture = child.tag === "svg" || parent.namespaceURI === SVG;
  return inPicture ? document.createElementNS(SVG, child.tag) : document.createElement(child.tag);
}

/**
 * @param {Drawn} element
 * @param {Drawing} drawing
 * @param {(() => void)[]} afterwards
 */
function patch(element, drawing, afterwards) {
  const previous = drawings.get(element);
  const [old, props] = [previous?.props ?? {}, drawing.props];
  drawings.set(element, drawing);
  for (const name of Object.keys({ ...old, ...props })) {
    if (!NOT_ATTRIBUTES.has(name) && old[name] !== props[name]) setAttribute(element, name, props[name]);
  }
  if (classesOf(old) !== classesOf(props)) element.setAttribute("class", classesOf(props));
  element.toggleAttribute("data-glide", Boolean(props.glide));
  for (const name of Object.keys({ ...old.style, ...props.style })) {
    const value = props.style?.[name];
    if (old.style?.[name] !== value) element.style.setProperty(name, String(value ?? ""));
  }
  for (const type of Object.keys(props.on ?? {})) element.addEventListener(type, dispatch);
  // An element that is drawn with no children may be filled by a script of its own.
  if (drawing.children.length || previous?.children.length) patchChildren(element, drawing.children, afterwards);
  if (props.after) afterwards.push(() => props.after?.(element));
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {unknown} value
 */
function setAttribute(element, name, value) {
  if (value === false || value === undefined || value === null) element.removeAttribute(name);
  else element.setAttribute(name, value === true ? "" : String(value));
}

/** @param {Event} event */
function dispatch(event) {
  drawings.get(/** @type {Node} */ (event.currentTarget))?.props.on?.[event.type]?.(event);
}
