-- dbt-duckdb has no insert_overwrite. Keying delete+insert on the day does the same:
-- each day that has a row in the batch is replaced as a whole.
{{ config(materialized='incremental', incremental_strategy='delete+insert', unique_key='day') }}

{{ new_orders() }}
