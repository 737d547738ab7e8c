export default { test: { include: ["tests/*.test.ts"], testTimeout: 30_000 } };
