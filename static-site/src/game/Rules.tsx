import type { ComponentChildren } from "preact";

export function Rules({ rules }: { rules: ComponentChildren[] }) {
  return (
    <ul class="game-rules">
      {rules.map((rule, index) => (
        <li key={index}>{rule}</li>
      ))}
    </ul>
  );
}
