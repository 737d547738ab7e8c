export const PlayMarks = ({ assisted, retry }: { assisted?: boolean; retry?: boolean }) => (
  <span class="marks">
    {assisted && <span title="Help was used in this play">Assisted</span>}
    {retry && <span title="This level's secrets were seen before">Retry</span>}
  </span>
);
