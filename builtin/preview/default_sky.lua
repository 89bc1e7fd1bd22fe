-- The sky over a structure when none is asked for: the stock one, with nothing added.
return {}
