const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const formatKeyLabel = (key: string) => {
  const words = key
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[_-]/g, ' ')
    .toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
};

/** Renders a phase's structured output without raw JSON. A list of records becomes a table. */
export function StructuredValue({ value }: { value: unknown }) {
  if (Array.isArray(value)) {
    if (value.length === 0) return <span className="text-soft">None</span>;
    if (value.every(isRecord)) return <RecordTable rows={value} />;
    return (
      <ul className="list-disc pl-4">
        {[...value.entries()].map(([index, item]) => (
          <li key={index}>
            <StructuredValue value={item} />
          </li>
        ))}
      </ul>
    );
  }
  if (isRecord(value)) {
    return (
      <dl className="space-y-2">
        {Object.entries(value).map(([key, fieldValue]) => (
          <div key={key}>
            <dt className="mb-0.5 text-xs font-medium text-soft">{formatKeyLabel(key)}</dt>
            <dd>
              <StructuredValue value={fieldValue} />
            </dd>
          </div>
        ))}
      </dl>
    );
  }
  if (typeof value === 'boolean') return <span>{value ? 'Yes' : 'No'}</span>;
  return <span className="whitespace-pre-wrap wrap-break-word">{String(value ?? '')}</span>;
}

function RecordTable({ rows }: { rows: Record<string, unknown>[] }) {
  const columns = [...new Set(rows.flatMap(Object.keys))];
  return (
    <div className="overflow-x-auto rounded-md border">
      <table className="w-full text-left">
        <thead className="bg-panel text-xs text-soft">
          <tr>
            {columns.map((column) => (
              <th key={column} className="px-2.5 py-1.5 font-medium">
                {formatKeyLabel(column)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...rows.entries()].map(([index, row]) => (
            <tr key={index} className="border-t align-top">
              {columns.map((column) => (
                <td key={column} className="px-2.5 py-1.5">
                  <StructuredValue value={row[column]} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
