import { LETTERING, PAPER, PIXEL_CSS, notched } from '@pocket-arcade/adventure';
import { css } from '@pocket-arcade/stage';
import { SIGN } from './palette.ts';

export const CSS: string = css`
  ${PIXEL_CSS}
  .pa-start {
    justify-content: space-between;
    padding: 2cqh 8px 3cqh;
    > .pa-primary {
      min-height: max(44px, 7.5cqh);
      font-size: max(14px, 3.4cqh);
    }
  }
  .masthead {
    --across: 90cqw;
    --down: 21cqh;
    --largest: 1.3cqh;
    display: grid;
    justify-items: center;
    gap: 1.2cqh;
  }
  &[data-tall] .masthead {
    --down: 24cqh;
    margin-top: 2cqh;
  }
  .signwriting {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 calc(3 * var(--letter));
    width: var(--across);
    padding-bottom: calc(2 * var(--letter));
    .pixels {
      width: 100%;
      margin-bottom: calc(-2 * var(--letter));
    }
  }
  .typed {
    padding: 0.05em 0.35em 0.2em;
    color: ${LETTERING.gold};
    background: ${SIGN.board};
    box-shadow: ${notched(LETTERING.shadow)};
    font-size: max(12px, 9 * var(--letter));
    line-height: 1.1;
    overflow-wrap: anywhere;
  }
  .motto {
    max-width: 88cqw;
    padding: 0.2em 1.5em 0.4em;
    color: ${LETTERING.light};
    background: ${PAPER.red};
    font-size: max(12px, 0.9em);
    line-height: 1.1;
    letter-spacing: calc(-0.05em * var(--tight));
    clip-path: polygon(0 0, 100% 0, calc(100% - 0.8em) 50%, 100% 100%, 0 100%, 0.8em 50%);
    > span {
      display: -webkit-box;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: 2;
      overflow: hidden;
      overflow-wrap: anywhere;
    }
  }
`;
