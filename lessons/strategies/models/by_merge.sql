{{ config(materialized='incremental', incremental_strategy='merge', unique_key='id') }}

{{ new_orders() }}
