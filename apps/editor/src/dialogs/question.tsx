import { importLevel, type Level } from '@pocket-arcade/levels';
import { useMemo, useState, type ReactElement } from 'react';
import type { Dialog } from '../state/dialog.ts';
import { openContent } from '../storage/files.ts';
import { FlagInput } from '../widgets/fields.tsx';
import { Sheet } from '../widgets/sheet.tsx';
import { Card } from './library.tsx';

const MOST_PREVIEWS = 24;

/** Asks which layer or value of a file is wall, with a picture of what each would give. */
export function QuestionDialog({
  fileName,
  content,
  question,
  kind: askedKind,
}: Dialog & { type: 'question' }): ReactElement {
  const [kind, setKind] = useState(askedKind);
  const previews = useMemo(
    () =>
      question.choices
        .slice(0, MOST_PREVIEWS)
        .flatMap((choice): { value: string; cells: number; level: Level }[] => {
          try {
            return [
              { ...choice, level: importLevel(content, { kind, [question.setting]: choice.value }).level },
            ];
          } catch {
            return [];
          }
        }),
    [content, question, kind],
  );
  const others = question.choices.length - previews.length;
  return (
    <Sheet title={`Which ${question.setting === 'layer' ? 'layer' : 'value'} is wall?`}>
      <p className="quiet">{fileName} does not say.</p>
      {question.setting === 'layer' && (
        <FlagInput
          label="Make a world, not a maze"
          value={kind === 'quest'}
          onChange={(on) => setKind(on ? 'quest' : undefined)}
        />
      )}
      <ul className="cards">
        {previews.map(({ value, cells, level }) => (
          <Card
            key={value}
            level={level}
            title={value.trim() || 'Blank'}
            detail={`Walls: ${cells}`}
            onPress={() => openContent(content, { fileName, kind, [question.setting]: value })}
          />
        ))}
      </ul>
      {others > 0 && (
        <p className="quiet">Choices not shown: {others}. The pocket-arcade command takes any of them.</p>
      )}
    </Sheet>
  );
}
