def files(d):
    return []
