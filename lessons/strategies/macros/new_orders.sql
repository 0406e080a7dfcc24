{# The batch that append, delete+insert, merge and the overwrite all receive. #}
{% macro new_orders() %}
select id, day, amount, loaded_at
from {{ source('raw', 'orders') }}
{% if is_incremental() and var('batch') == 'whole_days' %}
where day in (
    select day from {{ source('raw', 'orders') }}
    where loaded_at > (select max(loaded_at) from {{ this }})
)
{% elif is_incremental() %}
where loaded_at > (select max(loaded_at) from {{ this }})
{% endif %}
{% endmacro %}
