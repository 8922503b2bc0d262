// What loads for a world of version 2.
export { dressOf } from '@pocket-arcade/adventure';
