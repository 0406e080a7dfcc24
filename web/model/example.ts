/** A model to start from. It looks sound, and loses a row that comes more than three days late. */
export const example = `{{ config(materialized='incremental', unique_key='payment_id') }}

select
    payment_id,
    zeroifnull(amount) as amount,
    updated_at,
    _loaded_at
from {{ source('billing', 'payments') }}

{% if is_incremental() %}
where updated_at >= (select dateadd(day, -3, max(updated_at)) from {{ this }})
{% endif %}
`;
