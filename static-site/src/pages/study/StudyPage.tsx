import "./study.css";
import { useRoute } from "preact-iso";
import { Overview } from "./Overview";
import { Review } from "./Review";

export default function StudyPage() {
  const { documentId } = useRoute().params;
  return <div class="study stack">{documentId ? <Review key={documentId} id={documentId} /> : <Overview />}</div>;
}
