// What the browser remembers between visits.

export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(`quiltgen-${key}`));
  } catch {
    return null;
  }
}

// False if the browser has no room, or keeps nothing at all.
export function remember(key, value) {
  try {
    localStorage.setItem(`quiltgen-${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

// Lets plain selects and checkboxes keep their values.
export function persist(...controls) {
  for (const control of controls) {
    const [key, property] = [`setting-${control.id}`, control.type === "checkbox" ? "checked" : "value"];
    control[property] = recall(key) ?? control[property];
    control.addEventListener("change", () => remember(key, control[property]));
  }
}
