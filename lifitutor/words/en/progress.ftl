progress-too_large = it is too large to be a progress file
progress-foreign = it is not a lifitutor progress file
progress-damaged = it is damaged or incomplete
progress-newer = it comes from a newer lifitutor (format { $format }), so lifitutor needs updating
progress-store_set_aside = The progress saved in this browser cannot be read: { $cause }. A copy has been set aside, and you can download it from “My progress”.
