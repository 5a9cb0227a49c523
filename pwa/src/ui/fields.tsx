import { ChevronDown } from "lucide";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { Icon } from "./icon";
import { useLocked } from "./rights";

interface Labelled {
  label: string;
  hint?: string;
  error?: string;
}

function Field({ id, label, hint, error, children }: Labelled & { id: string; children: ComponentChildren }) {
  return (
    <div class="field">
      <label class="label" for={id}>
        {label}
      </label>
      {children}
      {error ? (
        <p id={`${id}-note`} class="toned" data-tone="bad" role="alert">
          {error}
        </p>
      ) : (
        hint && (
          <p id={`${id}-note`} class="soft">
            {hint}
          </p>
        )
      )}
    </div>
  );
}

/** What a field holds, for a device that may not change it. */
function Held({ label, values }: { label: string; values: readonly string[] }) {
  return (
    <div class="field">
      <span class="label">{label}</span>
      <p class="as-typed">{values.join(", ") || "–"}</p>
    </div>
  );
}

function labelsOf<Value>(options: readonly Option<Value>[], isOn: (value: Value) => boolean): string[] {
  return options.filter(({ value }) => isOn(value)).map(({ label }) => label);
}

const KINDS = {
  text: {},
  amount: { inputMode: "decimal" },
  count: { inputMode: "numeric" },
  address: { inputMode: "url", autocapitalize: "off", spellcheck: false },
  code: { autocapitalize: "off", spellcheck: false },
  secret: { type: "password", autocomplete: "new-password" },
  time: { type: "time" },
  date: { type: "date" },
} as const;

interface TextFieldProps extends Labelled {
  value: string;
  onInput: (value: string) => void;
  kind?: keyof typeof KINDS;
  lines?: number;
  placeholder?: string;
  maxLength?: number;
  required?: boolean;
  autofocus?: boolean;
  disabled?: boolean;
}

export function TextField({ label, hint, error, onInput, kind = "text", lines, ...rest }: TextFieldProps) {
  const id = useId();
  if (useLocked()) return <Held label={label} values={[rest.value]} />;
  const shared = {
    id,
    class: "input",
    autocomplete: "off",
    "aria-invalid": Boolean(error),
    "aria-describedby": error || hint ? `${id}-note` : undefined,
    onInput: (event: { currentTarget: { value: string } }) => onInput(event.currentTarget.value),
    ...KINDS[kind],
    ...rest,
  };
  return (
    <Field id={id} label={label} hint={hint} error={error}>
      {lines ? <textarea rows={lines} {...shared} /> : <input {...(shared as object)} />}
    </Field>
  );
}

export interface Option<Value> {
  value: Value;
  label: string;
  detail?: string;
}

interface PickProps<Value> extends Labelled {
  options: readonly Option<Value>[];
  value: Value;
  onChange: (value: Value) => void;
  disabled?: boolean;
}

export function SelectField<Value>({ options, value, onChange, disabled, ...labelled }: PickProps<Value>) {
  const id = useId();
  if (useLocked()) return <Held label={labelled.label} values={labelsOf(options, (each) => each === value)} />;
  return (
    <Field id={id} {...labelled}>
      <div class="select">
        <select
          id={id}
          class="input"
          disabled={disabled}
          value={options.findIndex((option) => option.value === value)}
          onChange={(event) => {
            const chosen = options[event.currentTarget.selectedIndex];
            if (chosen) onChange(chosen.value);
          }}
        >
          {options.map((option, index) => (
            <option key={index} value={index}>
              {option.label}
            </option>
          ))}
        </select>
        <Icon of={ChevronDown} size={18} />
      </div>
    </Field>
  );
}

interface ChoiceGroupProps<Value> {
  label: string;
  options: readonly Option<Value>[];
  type: "radio" | "checkbox";
  isOn: (value: Value) => boolean;
  onPick: (value: Value) => void;
  segmented?: boolean;
  hideLabel?: boolean;
  disabled?: boolean;
}

function ChoiceGroup<Value>(props: ChoiceGroupProps<Value>) {
  const name = useId();
  if (useLocked()) return <Held label={props.label} values={labelsOf(props.options, props.isOn)} />;
  return (
    <fieldset disabled={props.disabled}>
      <legend class={props.hideLabel ? "unseen" : "label"}>{props.label}</legend>
      <div class={props.segmented ? "choices segmented" : "choices"}>
        {props.options.map((option) => (
          <label class="choice" key={option.value}>
            <input
              class="covering"
              type={props.type as "radio"}
              name={name}
              checked={props.isOn(option.value)}
              onChange={() => props.onPick(option.value)}
            />
            {option.label}
            {option.detail && <small>{option.detail}</small>}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function OneOf<Value>({
  value,
  onChange,
  ...rest
}: PickProps<Value> & { segmented?: boolean; hideLabel?: boolean }) {
  return <ChoiceGroup {...rest} type="radio" isOn={(each) => each === value} onPick={onChange} />;
}

interface SomeOfProps<Value> {
  label: string;
  options: readonly Option<Value>[];
  values: readonly Value[];
  onChange: (values: Value[]) => void;
}

export function SomeOf<Value>({ values, onChange, ...rest }: SomeOfProps<Value>) {
  const toggle = (value: Value) =>
    onChange(values.includes(value) ? values.filter((each) => each !== value) : [...values, value]);
  return <ChoiceGroup {...rest} type="checkbox" isOn={(each) => values.includes(each)} onPick={toggle} />;
}

interface FormProps {
  onSubmit: () => void;
  class?: string;
  children: ComponentChildren;
}

export function Form({ onSubmit, class: look = "stack", children }: FormProps) {
  return (
    <form
      class={look}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}
