export function FileButton({ label, onChoose }: { label: string; onChoose: (file: File) => unknown }) {
  return (
    <label class="file-button">
      {label}
      <input
        type="file"
        onChange={({ currentTarget }) => {
          if (currentTarget.files?.[0]) onChoose(currentTarget.files[0]);
          currentTarget.value = "";
        }}
      />
    </label>
  );
}
