sources: [expenses]
faults: [late, tie, hard-delete]
max_late: 100d
run_every: 2d
files:
  macros/still_open.sql: |
    {# An expense can be filed for a quarter, and takes up to two weeks to be approved. #}
    {% macro still_open(column, months) %}
        {{ column }} >= (
            select coalesce(max({{ column }}), timestamp '2000-01-01') from {{ this }}
        ) - interval '{{ months }} months' - interval '14 days'
    {% endmacro %}
model: |
  {{ config(
      materialized='incremental',
      unique_key='expense_id',
      post_hook="delete from {{ this }} where expense_id not in (select expense_id from {{ source('raw', 'expenses') }})",
  ) }}

  select expense_id, category, cents, spent_at
  from {{ source('raw', 'expenses') }}
  {% if is_incremental() %}
  where {{ still_open('spent_at', 3) }}
  {% endif %}
mutants:
  narrow-window: {"'spent_at', 3": "'spent_at', 2"}
  drop-term: {" - interval '14 days'": ""}
  drop-hook:
    "    post_hook=\"delete from {{ this }} where expense_id not in (select expense_id from {{ source('raw', 'expenses') }})\",\n": ""
