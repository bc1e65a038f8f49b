/** The heap of the page's game worker after a collection, in kB. Playwright has no session for a worker, so messages are relayed. */
export async function workerHeapKb(browser) {
  const tools = await browser.newBrowserCDPSession();
  const { targetInfos } = await tools.send('Target.getTargets');
  const { targetId } = targetInfos.find(({ type }) => type === 'worker');
  const { sessionId } = await tools.send('Target.attachToTarget', { targetId, flatten: false });
  async function ask(id, method) {
    const answer = new Promise((resolve) =>
      tools.on('Target.receivedMessageFromTarget', ({ message }) => {
        const reply = JSON.parse(message);
        if (reply.id === id) resolve(reply.result);
      }),
    );
    await tools.send('Target.sendMessageToTarget', { sessionId, message: JSON.stringify({ id, method }) });
    return answer;
  }
  await ask(1, 'HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await ask(2, 'Runtime.getHeapUsage');
  await tools.detach();
  return Math.round((usedSize + backingStorageSize) / 1024);
}
