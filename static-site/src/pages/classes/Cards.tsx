import { useRef } from "preact/hooks";
import { t } from "#text/pages/classes";
import type { Schemas } from "../../api";
import { CODE_FRAGMENT } from "../../challenges/memory";
import { QrCode } from "../../challenges/QrCode";
import { href } from "../../i18n";
import { Button, Dialog } from "../../ui";
import { printAlone } from "../../ui/print";

/** Cards to print and cut out, each with a pupil's code. */
export function Cards({
  className,
  pupils,
  onClose,
}: {
  className: string;
  pupils: Schemas["Pupil"][];
  onClose(): void;
}) {
  const cards = useRef<HTMLUListElement>(null);
  return (
    <Dialog title={t.cards} onClose={onClose}>
      <Button variant="primary" icon="print" onClick={() => cards.current && printAlone(cards.current.cloneNode(true))}>
        {t.print}
      </Button>
      <ul ref={cards} class="classes-cards">
        {pupils.map(({ id, name, code }) => (
          <li key={id}>
            <div>
              <strong>{name}</strong>
              <span>{className}</span>
              <small>{location.host + href("/join")}</small>
            </div>
            <QrCode text={location.origin + href("/join") + CODE_FRAGMENT + code} label={t.qr(name)} />
            <code>{code}</code>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
