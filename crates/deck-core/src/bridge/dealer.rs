use super::request::Request;
use super::shuffle::shuffle_and_deal;
use super::{Answers, Deal, Description, Expr};
use crate::{Error, Rng};

/// A checked request, from which any number of deals can be made. Every deal that fits it
/// is equally likely or, if a condition draws random numbers, as likely as it is to pass. The
/// default asks for nothing.
///
/// Named cards, shapes, and the points of up to two seats are drawn straight from exact counts,
/// however rare they are. Anything more is checked on the whole deal, which is drawn again if
/// it fails.
#[derive(Clone, Debug, Default)]
pub struct Dealer {
    /// What is asked of each deal. For plain deals there is nothing.
    pub(super) request: Option<Box<Request>>,
}

impl Dealer {
    /// A dealer for descriptions of North, East, South and West, in that order.
    ///
    /// # Errors
    /// If no deal can fit. With three or four described seats, a request that only fails
    /// through all of them together may pass here and fail in [`Dealer::deal`].
    pub fn new(descriptions: [Option<&Description>; 4]) -> Result<Dealer, Error> {
        Dealer::with_conditions(descriptions, &[])
    }

    /// A dealer for descriptions together with conditions on the whole deal, which must all hold.
    ///
    /// # Errors
    /// As for [`Dealer::new`], and past 10,000 different parts in all.
    pub fn with_conditions(
        descriptions: [Option<&Description>; 4],
        conditions: &[Expr],
    ) -> Result<Dealer, Error> {
        if descriptions.iter().all(Option::is_none) && conditions.is_empty() {
            return Ok(Dealer::default());
        }
        let request = Request::new(descriptions, conditions)?;
        Ok(Dealer { request: Some(Box::new(request)) })
    }

    /// Exactly how many deals fit, if they can be counted.
    pub fn count(&self) -> Option<u128> {
        match &self.request {
            None => Some(Deal::total()),
            Some(request) => request.count(),
        }
    }

    /// A deal that fits.
    ///
    /// # Errors
    /// If part of the request is met by drawing again, and millions of tries all fail. A
    /// condition that counts tricks takes [`Dealer::deal_with`].
    #[inline]
    pub fn deal(&self, rng: &mut Rng) -> Result<Deal, Error> {
        match &self.request {
            None => Ok(shuffle_and_deal(rng)),
            Some(request) => request.deal(rng, &mut Answers::default()),
        }
    }

    /// A deal that fits conditions which may count tricks.
    ///
    /// # Errors
    /// As for [`Dealer::deal`], after 2,000 solves, and if the solver gives up on a deal, since
    /// passing over the hard ones would be a bias.
    pub fn deal_with(&self, rng: &mut Rng, answers: &mut Answers) -> Result<Deal, Error> {
        match &self.request {
            None => Ok(shuffle_and_deal(rng)),
            Some(request) => request.deal(rng, answers),
        }
    }
}
