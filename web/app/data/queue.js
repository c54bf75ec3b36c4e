/** Gives a function that runs tasks one at a time, in the order they came. */
export function createQueue() {
  let last = Promise.resolve();
  return (task) => {
    const outcome = last.then(task);
    last = outcome.catch(() => {});
    return outcome;
  };
}
