import { QUEST_FORMAT, type Cell, type Problem } from '@pocket-arcade/core';
import { count } from '@pocket-arcade/levels';
import { CircleAlert, CircleCheck, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { SOLUTION, stepsOf, type Findings } from '../checks/findings.ts';
import { useChecks } from '../checks/live.ts';
import { thingAt } from '../document/board-of.ts';
import { inWords } from '../document/names.ts';
import { goTo } from '../state/camera.ts';
import { currentLevel, useLevel } from '../state/document.ts';
import { focusCanvas, setView } from '../state/view.ts';
import { CommandButton } from '../widgets/command-button.tsx';
import { Steps } from './steps.tsx';

const MOST_SHOWN = 50;
const ICONS = { error: CircleAlert, warning: TriangleAlert, good: CircleCheck };

function show(place: Cell): void {
  const thing = thingAt(currentLevel(), place);
  goTo(place);
  setView(thing ? { tool: 'select', selection: { type: 'thing', id: thing.id } } : { selection: null });
  focusCanvas();
}

function ProblemItem({ severity, message, place, steps }: Problem): ReactElement {
  const Icon = ICONS[severity];
  const content = (
    <>
      <Icon aria-label={severity} role="img" className={severity} />
      {message}
    </>
  );
  return (
    <li>
      {place ? (
        <Button className="problem" onPress={() => show(place)}>
          {content}
        </Button>
      ) : (
        <p className="problem">{content}</p>
      )}
      {steps && steps.length > 0 && <Steps of={message} label="How it happens" steps={steps} />}
    </li>
  );
}

function figuresOf(findings: Findings, hasFoes: boolean): [string, string | number][] {
  if ('ending' in findings) {
    const { ending, noKillRoute, allKillRoute } = findings;
    const answers: [string, string][] = [
      ['Can be finished', ending === 'no' && findings.playable ? 'No ending yet' : inWords(ending)],
      ['Route with no kill', inWords(noKillRoute)],
      ['Route that kills all', inWords(allKillRoute)],
    ];
    return answers.slice(0, hasFoes ? undefined : 1);
  }
  const { measures } = findings;
  if (!measures) return [];
  return [
    ['Kitty to Granny', count(measures.kittyToGranny, 'step')],
    ['Bear to Kitty', count(measures.bearToKitty, 'step')],
    ['Bear to Granny', count(measures.bearToGranny, 'step')],
    ['Chokepoints', measures.chokepoints.length],
    ['Off the routes', `${Math.round(100 * measures.unusedShare)}%`],
  ];
}

function verdictOf(findings: Findings): [keyof typeof ICONS, string] {
  if (!findings.playable) return ['error', 'Not playable'];
  if ('fair' in findings)
    return findings.fair ? ['good', 'Playable and fair'] : ['warning', 'Playable, not fair'];
  return findings.problems.length > 0 ? ['warning', 'Playable'] : ['good', 'All good'];
}

/** The verdict as a sign and in words. */
export function Verdict(): ReactElement {
  const findings = useChecks((checks) => checks.findings);
  const [tone, verdict] = findings ? verdictOf(findings) : (['warning', 'Checking…'] as const);
  const Icon = ICONS[tone];
  return (
    <span className={`verdict ${tone}`}>
      <Icon aria-hidden />
      <span>{verdict}</span>
    </span>
  );
}

export function Checks(): ReactElement {
  const { level: checked, findings } = useChecks();
  const isBusy = useLevel() !== checked;
  const problems = findings?.problems ?? [];
  const solution = stepsOf(findings, SOLUTION);
  const hasFoes = checked?.format === QUEST_FORMAT && !checked.peaceful;
  return (
    <section
      aria-labelledby="checks"
      aria-busy={isBusy}
      className="checks"
      tabIndex={problems.some(({ place }) => place) ? undefined : 0}
    >
      <div className="section-top">
        <h2 id="checks">Checks</h2>
        <p role="status">
          <Verdict />
        </p>
      </div>
      {problems.length > 0 && (
        <ul>
          {problems.slice(0, MOST_SHOWN).map((problem, index) => (
            <ProblemItem key={index} {...problem} />
          ))}
          {problems.length > MOST_SHOWN && <li className="quiet">and {problems.length - MOST_SHOWN} more</li>}
        </ul>
      )}
      {solution.length > 0 && <Steps of={SOLUTION} label="A way to the end" steps={solution} />}
      <dl>
        {(findings ? figuresOf(findings, hasFoes) : []).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <CommandButton name="fairStarts" look="outlined" />
    </section>
  );
}
