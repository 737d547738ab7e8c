interface Props {
  label: string;
  value: string;
  /** Each value, alone or with its label. */
  choices: readonly (string | readonly [value: string, label: string])[];
  enabled?: boolean;
  onChoose(value: string): void;
}

/** It shows `value` until that changes, so a choice that is called off leaves no trace. */
export const Select = ({ label, value, choices, enabled = true, onChoose }: Props) => (
  <label class="field">
    {label}
    <select
      value={value}
      disabled={!enabled}
      onChange={({ currentTarget: select }) => {
        const chosen = select.value;
        select.value = value;
        onChoose(chosen);
      }}
    >
      {choices.map((choice) =>
        typeof choice === "string" ? (
          <option key={choice} value={choice} translate={false}>
            {choice}
          </option>
        ) : (
          <option key={choice[0]} value={choice[0]}>
            {choice[1]}
          </option>
        ),
      )}
    </select>
  </label>
);
