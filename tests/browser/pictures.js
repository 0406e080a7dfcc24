// A scenario with the pictures that are drawn from queries, and awkward values for them.

const SCENARIO = `
format: 1
controls:
  - {var: day, label: Day, options: ["2026-03-20", "2026-06-10"], labels: {"2026-06-10": {en: In June, fr: En juin}}}
pictures:
  - kind: bars
    label: {en: Revenue by shop, fr: Ventes par boutique}
    sql: select * from shops order by name
    currency: EUR
    labels: {Lyon: {en: Lyons, fr: Lyon}}
  - kind: bars
    label: Delays
    sql: select n, 900 // (n + 1), n > 20 from range(40) as t(n) order by n
    axis: days late
    unit: rows
    legend: {right: caught, wrong: missed}
  - kind: validity
    label: Plans
    sql: select * from plans
    at: select day from marked
    at_label: order date
steps:
  - name: Before
    sql: create table other as select 1 as n
  - name: After
    at: 2026-07-01 00:00:00
    sql:
      - >-
        create table shops as select * from (values
        ('Lille', 120, 120), ('Lyon', 40, 95), ('<b>Nice</b>', -30, -30), ('A shop with a very long name indeed', 150, 100)
        ) as t(name, sold, expected)
      - >-
        create table plans as select * from (values
        ('Ada', 'free', date '2026-01-10', date '2026-03-20', false),
        ('Ada', 'a short trial', date '2026-03-20', date '2026-03-25', false),
        ('Ada', 'pro', date '2026-03-25', date '9999-12-31', false),
        ('Bo', 'free', null, date '2026-05-01', false),
        ('Bo', 'team', date '2026-04-01', null, true)
        ) as t(who, plan, since, till, wrong)
    dbt: run
`;

export const CHARTS = {
  "dbt_project.yml": "name: charts\nvars: {day: '2026-03-20'}",
  "models/marked.sql": "select date '{{ var('day') }}' as day",
  "scenario.yml": SCENARIO,
};
