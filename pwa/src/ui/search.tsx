import { Search } from "lucide";
import { Icon } from "./icon";

interface SearchBoxProps {
  label: string;
  value: string;
  onInput: (value: string) => void;
}

export function SearchBox({ label, value, onInput }: SearchBoxProps) {
  return (
    <div class="search">
      <Icon of={Search} size={18} />
      <input
        class="input"
        type="search"
        aria-label={label}
        placeholder={label}
        maxLength={200}
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </div>
  );
}
