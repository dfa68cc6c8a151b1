import { useEffect, useState } from "preact/hooks";

const baseOf = (tag: string) => tag.toLowerCase().split(/[-_]/)[0];

/** Only the device's own: any other sends its text to a third party. */
const localVoices = () => globalThis.speechSynthesis?.getVoices().filter((voice) => voice.localService) ?? [];

/** The best voice for a language. A browser may list its voices only after the page has loaded. */
export function useVoice(tag: string): SpeechSynthesisVoice | undefined {
  const [voices, setVoices] = useState(localVoices);
  useEffect(() => {
    const follow = () => setVoices(localVoices());
    follow();
    globalThis.speechSynthesis?.addEventListener?.("voiceschanged", follow);
    return () => globalThis.speechSynthesis?.removeEventListener?.("voiceschanged", follow);
  }, []);
  const fitting = voices.filter((voice) => baseOf(voice.lang) === baseOf(tag));
  return (
    fitting.find((voice) => voice.lang.replace("_", "-") === tag) ??
    fitting.find((voice) => voice.default) ??
    fitting[0]
  );
}

/** Says the text after whatever is being said. */
export function say(text: string, voice: SpeechSynthesisVoice): void {
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.voice = voice;
  utterance.lang = voice.lang;
  speechSynthesis.speak(utterance);
}

export function sayNow(text: string, voice: SpeechSynthesisVoice): void {
  speechSynthesis.cancel();
  say(text, voice);
}
