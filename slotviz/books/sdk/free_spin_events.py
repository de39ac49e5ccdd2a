"""Books may tell free spins as those added or those that remain. These work out the SDK's keys from that."""

from slotviz.books.json_values import Json, whole
from slotviz.books.sdk.field_reader import FieldReader


def complete_retrigger(reader: FieldReader, fields: Json) -> Json:
    if "added" not in fields:
        return fields
    return {"totalFs": reader.so_far.free_spins_awarded + whole(fields["added"])} | fields


def complete_counter(reader: FieldReader, fields: Json) -> Json:
    so_far = reader.so_far
    if "remaining" in fields:
        remaining = whole(fields["remaining"])
        this_spin = so_far.free_spins_played + 1
        if this_spin == 1:
            so_far.remaining_includes_this_spin = remaining != so_far.free_spins_awarded - 1
        spins_after_this = remaining - 1 if so_far.remaining_includes_this_spin else remaining
        so_far.free_spins_awarded = this_spin + spins_after_this
        fields = {"amount": this_spin} | fields
    if so_far.free_spins_awarded:
        fields = {"total": so_far.free_spins_awarded} | fields
    return fields
