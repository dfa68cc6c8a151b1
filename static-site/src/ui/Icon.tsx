const PATHS = {
  alert: "M12 8v5m0 3.5v.01M12 3 2 20h20z",
  backspace: "M9 5h12v14H9l-6-7zm3 4.5 5 5m0-5-5 5",
  check: "m5 12.5 4.5 4.5L19 7",
  clock: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18m0 4.5V12l3 2",
  close: "m6 6 12 12M18 6 6 18",
  contrast: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18v18m3-16.5v15m3-13v11",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  dark: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5",
  download: "M12 4v11m-5-4 5 5 5-5M4 20h16",
  enter: "M19 6v8H5m4-4-4 4 4 4",
  flag: "M5 21V4h13l-3 4.5 3 4.5H5",
  help: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3c-.7.4-1 .9-1 1.7m0 3v.01",
  hint: "M9.5 21h5M9 17c0-3-3-3.5-3-8a6 6 0 0 1 12 0c0 4.5-3 5-3 8z",
  left: "m14.5 6-6 6 6 6",
  light:
    "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8m0-6v2m0 16v2M2 12h2m16 0h2M5 5l1.4 1.4m11.2 11.2L19 19M5 19l1.4-1.4M17.6 6.4 19 5",
  picture: "M4 5h16v14H4zm0 11 5-5 4 4 2-2 5 5M15.5 9v.01",
  plus: "M12 5v14M5 12h14",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  refresh: "M20 4v5h-5m4.4 0A8 8 0 1 0 20 13",
  right: "m9.5 6 6 6-6 6",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  speaker: "M4 9v6h4l5 4V5L8 9zm12.5.5a4 4 0 0 1 0 5M19 7a8 8 0 0 1 0 10",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  upload: "M12 16V5M7 9l5-5 5 5M4 20h16",
  zoom: "M11 4a7 7 0 1 0 0 14 7 7 0 0 0 0-14m5 12 5 5M8 11h6m-3-3v6",
};

export type IconName = keyof typeof PATHS;

/** A picture beside a label. Screen readers skip it. */
export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
