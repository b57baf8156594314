import pg from 'pg';

export const serverUrl = process.env.TEST_DATABASE_URL;

export const urlOf = (name) => Object.assign(new URL(serverUrl), { pathname: name }).href;

export async function query(statement, values = [], url = serverUrl) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(statement, values).finally(() => client.end())).rows;
}
