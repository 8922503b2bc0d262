import { pointerAt, record } from '@pocket-arcade/core';
import { autopilot, rules } from '@pocket-arcade/core/sleep-rest-study';
import { castStory } from '@pocket-arcade/tooling/cast';
import { SAMPLE_PROFILE } from '@pocket-arcade/tooling/sample-profile';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { SleepRestStudy } from './index.ts';
import { CAST } from './poses.ts';
import { SAMPLE_THINGS } from './samples/things.ts';

const meta: Meta<typeof SleepRestStudy> = { component: SleepRestStudy };
export default meta;

type Story = StoryObj<typeof SleepRestStudy>;

const RECORDING = { seed: 3, ticks: 6000 };
const passing = record(rules, autopilot, RECORDING);
const failing = record(rules, () => ({ seat: { pointer: pointerAt(250, 500) } }), RECORDING);

export const Play: Story = {};
export const FirstWeek: Story = { args: { autoStart: true } };
export const Midterms: Story = { args: { startWeek: 5, autoStart: true } };
export const RainyWeeks: Story = { args: { startWeek: 8, autoStart: true } };
export const Finals: Story = { args: { startWeek: 11, autoStart: true } };
export const WearingOut: Story = { args: { replay: failing, speed: 2 } };
export const ReportCardForAPass: Story = { args: { replay: passing, speed: 32 } };
export const ReportCardForAFail: Story = { args: { replay: failing, speed: 32 } };
export const YourOwnThings: Story = { args: { things: SAMPLE_THINGS, startWeek: 6 } };
export const ShortSemester: Story = { args: { weekSeconds: 3 } };
export const WithAProfile: Story = { args: { profile: SAMPLE_PROFILE } };
export const Upright: Story = { args: { style: { maxWidth: 360 } } };
export const Demo: Story = { args: { demo: true } };
export const WrongProp: Story = { args: { things: [{ id: 'nap', name: 'Nap', caught: { health: 999 } }] } };
export const Cast: Story = castStory(CAST);
