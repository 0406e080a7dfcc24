use lookback_intake::names::{is_arrival, is_business_arrival, is_loader_stamp, rank_as_arrival};

#[test]
fn a_loaders_stamp_is_an_arrival_for_every_feature() {
    for name in ["_fivetran_synced", "_airbyte_extracted_at", "loadedAt", "DWLOADDATE", "Chargé le", "_sdc_batched_at"]
    {
        assert!(is_loader_stamp(name) && is_arrival(name) && !is_business_arrival(name), "{name}");
    }
}

#[test]
fn a_name_that_only_holds_such_a_word_is_a_mere_guess() {
    for name in ["downloaded_at", "report_date", "recurring_since"] {
        assert!(!is_arrival(name) && rank_as_arrival(name).is_some(), "{name}");
    }
    assert!(is_business_arrival("payment_received_at") && !is_arrival("_fivetran_deleted"));
}
