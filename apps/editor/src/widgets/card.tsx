import type { ReactElement, ReactNode } from 'react';
import { Button } from 'react-aria-components';

interface Props {
  picture: ReactNode;
  title: string;
  detail?: string;
  /** Short words over the picture. */
  tags?: readonly (string | false)[];
  isChosen?: boolean;
  /** Without it, the card only shows. */
  onPress?: () => void;
  /** Its other buttons. */
  children?: ReactNode;
}

export function Card({
  picture,
  title,
  detail,
  tags = [],
  isChosen,
  onPress,
  children,
}: Props): ReactElement {
  const face = (
    <>
      {picture}
      <strong>{title}</strong>
      {detail && <span className="quiet">{detail}</span>}
      <span className="tags">{tags.map((tag) => tag && <span key={tag}>{tag}</span>)}</span>
    </>
  );
  return (
    <li className="card">
      {onPress ? (
        <Button className="card-face" aria-pressed={isChosen} onPress={onPress}>
          {face}
        </Button>
      ) : (
        <div className="card-face">{face}</div>
      )}
      {children && <div className="card-actions">{children}</div>}
    </li>
  );
}
