delayed = ⏳ Discord is not letting me open a match's thread just now. I will try again by myself, and its clock starts only once it is open.
