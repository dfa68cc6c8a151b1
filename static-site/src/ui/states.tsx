import type { ComponentChildren } from "preact";
import { t } from "#text/ui";
import { isRefusal } from "../api/ApiError";
import type { Load } from "../api/hooks";
import { describeError } from "../i18n/describeError";
import { Button } from "./Button";
import { Icon } from "./Icon";

export function Loading({ label = t.loading }: { label?: string }) {
  return (
    <div class="loading" role="status">
      <span class="loading-tiles">
        <i />
        <i />
        <i />
      </span>
      {label}
    </div>
  );
}

/** Stands where a list would be. Its children say how to fill it. */
export function Empty({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <div class="empty">
      <strong>{title}</strong>
      {children}
    </div>
  );
}

export function Notice({ tone = "info", children }: { tone?: "info" | "warning"; children: ComponentChildren }) {
  return (
    <div class={`notice ${tone}`}>
      <Icon name={tone === "info" ? "hint" : "alert"} />
      <div>{children}</div>
    </div>
  );
}

/** Says what failed, if anything did, with Retry where trying again could help. The subject names one file of several. */
export function ErrorNotice({ error, subject, onRetry }: { error: unknown; subject?: string; onRetry?(): void }) {
  if (!error) return null;
  return (
    <div class="notice error" role="alert">
      <Icon name="alert" />
      <div>
        {subject && <strong class="notice-subject">{subject}: </strong>}
        {describeError(error)}
      </div>
      {onRetry && !isRefusal(error) && <Button onClick={onRetry}>{t.retry}</Button>}
    </div>
  );
}

/** Shows what `useLoad` brought, or else its error or that it is on its way. */
export function Loaded<Value>({ load, children }: { load: Load<Value>; children(value: Value): ComponentChildren }) {
  if (load.error) return <ErrorNotice error={load.error} onRetry={load.reload} />;
  return load.value === undefined ? <Loading /> : children(load.value);
}
