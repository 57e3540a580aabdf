// A newer Node has a `navigator` that follows the computer's language, which would change dates.
Object.defineProperty(globalThis, "navigator", { value: { languages: ["en-US"] } });
