"""Would each host see the pack and the other skills?"""
