/** Runs in the page, and so can use nothing from outside itself. */
export function installFocusProbe() {
  const CONTROLS = 'a[href], button, input, select, textarea, summary';
  const POINTER_HANDLER = /^on(Click|DoubleClick|ContextMenu|Mouse|Pointer|Touch|Drag|Drop|Wheel)/;

  const inReach = (selector) =>
    [...(document.querySelector(':modal') ?? document.body).querySelectorAll(selector)].filter((element) =>
      element.checkVisibility({ visibilityProperty: true }),
    );
  const tabbable = () =>
    inReach(`${CONTROLS}, [tabindex]`).filter((element) => element.tabIndex >= 0 && !element.disabled);
  const inOneGroup = (one, other) =>
    one?.type === 'radio' && other?.type === 'radio' && one.name === other.name;
  const precedes = (one, other) => !!(one.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING);
  const named = (fault, element) =>
    `${fault}: ${element.outerHTML.replace(/ class=".*?"/g, '').slice(0, 160)}`;

  /** Why a person could not see that this control has the focus. */
  function unseen(control) {
    const drawn = control.type === 'file' ? control.labels[0] : control;
    const { outlineStyle, outlineWidth } = getComputedStyle(drawn);
    if (outlineStyle === 'none' || Number.parseFloat(outlineWidth) < 2)
      return named('no focus ring', control);
    const { x, y, width, height } = drawn.getClientRects()[0];
    const isVisible = [0.1, 0.5, 0.9].some((part) =>
      drawn.contains(document.elementFromPoint(x + width / 2, y + height * part)),
    );
    return isVisible ? undefined : named('focused out of sight', control);
  }

  window.focusProbe = {
    /** The keys that lead from the focus towards a control, or else what is wrong, or nothing once it is there. */
    wayTo(control) {
      const [from, all] = [document.activeElement, tabbable()];
      if (!all.includes(control)) return { fault: named('not in the tab order', control) };
      if (control.ariaDisabled) return { fault: named('busy', control) };
      if (from === control) return { fault: unseen(control), isThere: true };
      const isAhead = precedes(from, control);
      if (inOneGroup(from, control)) return { key: isAhead ? 'ArrowDown' : 'ArrowUp', times: 1 };
      const [first, last] = isAhead ? [from, control] : [control, from];
      // A group of radio buttons is one stop.
      const between = all
        .filter((stop) => precedes(first, stop) && precedes(stop, last))
        .filter((stop, index, stops) => ![stops[index - 1], first, last].some((it) => inOneGroup(it, stop)));
      return {
        key: isAhead ? 'Tab' : 'Shift+Tab',
        times: between.length + 1,
        isLost: from === document.body,
      };
    },

    /** What answers to a pointer, and has no control that a keyboard can use. */
    pointerOnly() {
      const stops = tabbable().filter((stop) => stop.matches(CONTROLS));
      const invites = (element) => getComputedStyle(element).cursor === 'pointer';
      // React listens at the root, and keeps an element's handlers in a property of the element.
      const listens = (element) =>
        Object.entries(element)
          .flatMap(([key, props]) => (key.startsWith('__reactProps') ? Object.entries(props) : []))
          .some(([name, handler]) => handler && POINTER_HANDLER.test(name));
      const hasKeys = (element) => {
        const control = element.control ?? element;
        return (
          control.disabled ||
          stops.some((stop) => stop === control || (stop.href && stop.href === control.href))
        );
      };
      return inReach('*')
        .filter((it) => it.matches(CONTROLS) || listens(it) || (invites(it) && !invites(it.parentElement)))
        .filter((element) => !hasKeys(element))
        .map((element) => named('for a pointer only', element));
    },

    /** Focuses each control in turn, down the page and up again, since a bar can stick to either edge. */
    unseenStops(skipped) {
      const stops = tabbable().filter((stop) => !stop.closest(skipped));
      return [...stops, ...stops.toReversed()].flatMap((stop) => {
        // A browser does not scroll to what already has the focus.
        stop.blur();
        stop.focus();
        return unseen(stop) ?? [];
      });
    },
  };
}
