judge-link-broken = This link has been cut short or altered, so it cannot be opened. Ask for it again, and copy the whole of it.
judge-link-newer = This link was altered, or made by a newer lifitutor than this one, so it cannot be opened.
