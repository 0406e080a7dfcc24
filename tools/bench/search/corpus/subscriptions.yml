sources: [subscriptions]
faults: [late, update, backdated, tie]
max_late: 3d
model: |
  {{
      config(
          materialized = 'incremental',
          incremental_strategy = 'delete+insert',
          unique_key = 'subscription_id'
      )
  }}

  SELECT
      s.subscription_id,
      s.plan,
      s.seats,
      s.plan <> 'free' AS is_paying,
      s.started_at,
      s.modified_at
  FROM {{ source('raw', 'subscriptions') }} AS s
  {% if is_incremental() %}
  -- The billing system can take three days to export a change.
  WHERE s.modified_at >= (SELECT MAX(t.modified_at) - INTERVAL '3 days' FROM {{ this }} AS t)
  {% endif %}
mutants:
  narrow-window: {"'3 days'": "'2 days'"}
  drop-window: {" - INTERVAL '3 days'": ""}
  creation-time-for-update: {"WHERE s.modified_at": "WHERE s.started_at", "t.modified_at": "t.started_at"}
  add-predicate:
    "'subscription_id'\n": "'subscription_id',\n        incremental_predicates = [\"started_at >= current_date - interval 1 year\"]\n"
