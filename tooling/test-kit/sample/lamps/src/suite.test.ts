import { inviteGuest, testShell } from '../../../suite.ts';

testShell(inviteGuest(import.meta.dirname));
